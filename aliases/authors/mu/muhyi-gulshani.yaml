id: muhyi-gulshani
name:
  ar: محيي گلشني
  en: Muhyi Gulshani
  translit: Muḥyī Gulshanī
died: about 1017
prominence: 2
fields:
  - sufi
  - poet
regions:
  - egypt
aliases:
  regional:
    - Muhyî-yi Gülşenî
ids:
  tdv: muhyi-yi-gulseni
sources:
  - work: tdv
    at: muhyi-yi-gulseni
    for:
      - name
review:
  status: model-labelled
