id: muhammad-nazmi-afandi
name:
  ar: محمد نظمي أفندي
  en: Muhammad Nazmi Afandi
  translit: Muḥammad Naẓmī Afandī
died: 1112
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Mehmed Nazmi Efendi
ids:
  tdv: nazmi-efendi-mehmed
sources:
  - work: tdv
    at: nazmi-efendi-mehmed
    for:
      - name
      - died
review:
  status: model-labelled
