#!/usr/bin/env bash
# Remakes the clip scores in this folder: ASD_DATA=... bash nbs/results/remake.sh
# About four hours on one core. It resumes if it is stopped. guides/dcase says how to fill ASD_DATA.
# Training rounds differently on other hardware or thread counts, which acts like another seed.
# epochs.ipynb and chain.ipynb, beside this file, make the two runs that the command line does not.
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
  run $set -d neighbors:encoder=openai/whisper-tiny -d ensemble:members=neighbors+ae_mahala:epochs=20
  run $set -d ensemble:combine=max:members=neighbors+ae_mahala:epochs=20
done
