id: rashid-muhammad-afandi
name:
  ar: راشد محمد أفندي
  en: Rashid Muhammad Afandi
  translit: Rāshid Muḥammad Afandī
died: 1148
prominence: 2
fields:
  - historian
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Râşid Mehmed Efendi
ids:
  tdv: rasid-mehmed-efendi
sources:
  - work: fihrist
    at: person_77738854
    for:
      - name
  - work: tdv
    at: rasid-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
