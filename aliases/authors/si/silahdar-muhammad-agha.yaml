id: silahdar-muhammad-agha
name:
  ar: سلاحدار محمد آغا
  en: Silahdar Muhammad Agha
  translit: Silāḥdār Muḥammad Āghā
died: 1139
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Silâhdar Mehmed Ağa
ids:
  tdv: silahdar-mehmed-aga
sources:
  - work: tdv
    at: silahdar-mehmed-aga
    for:
      - name
      - died
review:
  status: model-labelled
