#!/usr/bin/env bash
# Remakes the clip scores in this folder: ASD_DATA=... bash nbs/results/remake.sh
# About six hours on one core. It resumes if it is stopped. guides/dcase says how to fill ASD_DATA.
# Training rounds differently on other hardware or thread counts, which acts like another seed.
# The notebooks beside this file make the runs that the command line does not.
set -euo pipefail
data=$(realpath "$ASD_DATA")
cd "$(dirname "$0")"
run() { asd run "$data/${1%/*}" -o "../../runs/${1/\//-}" "${@:2}" && cp "../../runs/${1/\//-}"/{scores,runs}.csv "$1/"; }
each() { for value in "${@:2}"; do echo -d "$1=$value"; done; }

# The baselines and the report's systems
for set in toycar mimii; do
  run $set -d ae_mse -d ae_mahala --seeds 3
  run $set -d vidnn -d vae_gmm -d vae_gmm:latents=sampled
  run $set -d cpc_vae --set epochs=8
done
run toycar -d ddpm

# What notebooks 2 to 5 had to decide. Notebook 6 shows all of toycar, so its variants are kept apart
mkdir -p ../../runs/toycar-variants
ln -sfn ../toycar/checkpoints ../../runs/toycar-variants/checkpoints
vidnn=(-d vidnn $(each vidnn:kl_weight 0.1 1) -d vidnn:spectrum=magnitude --set epochs=20)
run toycar-200 "${vidnn[@]}"
run mimii "${vidnn[@]}" --folds 1
for set in toycar/variants mimii; do
  run $set -d cpc_vae:combine=min -d cpc_vae:pooling=frame --set epochs=8
done
run toycar/variants $(each vae_gmm:components 1 32)
ddpm=($(each ddpm:noise_step 50 100 500) -d ddpm:largest=0.02)
run mimii -d ddpm "${ddpm[@]}" --set steps=2000 --folds 1
run toycar/variants "${ddpm[@]}" -d ddpm:ddim_steps=10 -d ddpm:residuals=positive \
  -d ddpm:scaled_by=clip -d ddpm:scaled_by=clip:residuals=positive

# The default, and its parts
for set in toycar toycar-200 mimii; do
  run $set -d neighbors --seeds 3
done
for set in toycar/variants toycar-200 mimii; do
  run $set $(each neighbors:views level events modulation) -d neighbors:whiten=false \
    -d neighbors:local_density=false -d neighbors:subspace_size=256
done
for set in toycar-200 mimii; do
  run $set -d neighbors:encoder=openai/whisper-tiny
done

# The learned embedding, alone and beside the default
for set in toycar/variants toycar-200 mimii; do
  run $set -d embedding -d ensemble
done
run toycar/variants -d embedding:steps=15000

# Three seeds: the fast schedule, and notebook 6's verdicts
run toycar/fast -d ae_mse -d vidnn -d vae_gmm --set schedule=fast --seeds 3
cpc=cpc_vae:gru_size=128
frames=(-d ae_mahala $(for name in ae_mse vidnn vae_gmm $cpc; do echo -d $name -d $name:backend=neighbors; done))
run toycar-200/seeds "${frames[@]}" -d $cpc:combine=min --set schedule=fast --seeds 3
run toycar-200/seeds -d ddpm -d ddpm:backend=neighbors -d ddpm:largest=0.02 --set steps=1000 --seeds 3
run mimii/seeds "${frames[@]}" --set schedule=fast --seeds 3 --folds 1
run mimii/seeds -d ddpm -d ddpm:backend=neighbors --set steps=1000 --folds 1
