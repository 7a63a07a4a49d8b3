#!/usr/bin/env bash
# Remakes the clip scores in this folder: ASD_DATA=... bash nbs/results/remake.sh
# About four hours on one core. It resumes if it is stopped. guides/dcase says how to fill ASD_DATA.
# Training rounds differently on other hardware or thread counts, which acts like another seed.
set -euo pipefail
data=$(realpath "$ASD_DATA")
cd "$(dirname "$0")"
run() { asd run "$data/$1" -o "../../runs/$1" "${@:2}" && cp "../../runs/$1"/{scores,runs}.csv "$1/"; }
each() { for value in "${@:2}"; do echo -d "$1=$value"; done; }

# The baselines and the report's systems
run toycar -d ae_mse -d ae_mahala -d vae_gmm --seeds 3
run toycar -d vidnn -d ddpm
run mimii -d ae_mse -d ae_mahala -d vae_gmm --seeds 3
run mimii -d vidnn
ddpm=($(each ddpm:noise_step 50 100 500) -d ddpm:largest=0.02)
run toycar "${ddpm[@]}" -d ddpm:ddim_steps=10 -d ddpm:steps=1000
run mimii -d ddpm "${ddpm[@]}" --set steps=2000 --folds 1
for set in toycar mimii; do
  run $set -d cpc_vae -d cpc_vae:combine=min -d cpc_vae:pooling=frame --set epochs=8
  run $set -d vae_gmm:latents=sampled
done

# What notebooks 02 and 04 had to decide
vidnn=(-d vidnn $(each vidnn:kl_weight 0.1 1) -d vidnn:spectrum=magnitude --set epochs=20)
run toycar-200 "${vidnn[@]}"
run mimii "${vidnn[@]}" --folds 1
run toycar $(each vae_gmm:epochs {10..90..10} 97 98 99) $(each vae_gmm:components 1 32)
run toycar -d vae_gmm:kl_weight=0.01:epochs=10
run toycar $(each vae_gmm:latents=sampled:epochs {10..90..10}) $(each vae_gmm:kl_weight=30:epochs {1..10})

# The default, and its parts
for set in toycar toycar-200 mimii; do
  run $set -d neighbors --seeds 3
  run $set $(each neighbors:views level events modulation) -d neighbors:whiten=false \
    -d neighbors:local_density=false -d neighbors:subspace_size=256
done
for set in toycar-200 mimii; do
  run $set -d neighbors:encoder=openai/whisper-tiny -d ensemble:members=neighbors+ae_mahala:epochs=20
  run $set -d ensemble:combine=max:members=neighbors+ae_mahala:epochs=20
done
