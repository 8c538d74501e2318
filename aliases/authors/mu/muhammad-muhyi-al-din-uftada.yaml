id: muhammad-muhyi-al-din-uftada
name:
  ar: محمد محيي الدين أفتاده
  en: Muhammad Muhyi al-Din Uftada
died: 988
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  known-as:
    - أفتاده
  regional:
    - Üftâde
ids:
  tdv: uftade
sources:
  - work: tdv
    at: uftade
    for:
      - name
      - died
review:
  status: model-labelled
