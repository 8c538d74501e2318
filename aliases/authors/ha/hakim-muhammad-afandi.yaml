id: hakim-muhammad-afandi
name:
  ar: حاكم محمد أفندي
  en: Hakim Muhammad Afandi
  translit: Ḥākim Muḥammad Afandī
died: 1184
prominence: 2
fields:
  - historian
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Hâkim Mehmed Efendi
ids:
  tdv: hakim-mehmed-efendi
sources:
  - work: tdv
    at: hakim-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
