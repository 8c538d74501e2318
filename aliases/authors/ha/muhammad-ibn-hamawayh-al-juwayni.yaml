id: muhammad-ibn-hamawayh-al-juwayni
name:
  ar: محمد بن حمويه الجويني
  en: Muhammad ibn Hamawayh al-Juwayni
  translit: Muḥammad ibn Ḥamawayh al-Juwaynī
died: 530
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - محمد بن حمويه
  kunya:
    - أبو عبد الله
ids:
  tdv: ibn-hameveyh-muhammed
sources:
  - work: kahhala
    at: 9/273
    for:
      - name
      - died
  - work: tdv
    at: ibn-hameveyh-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
