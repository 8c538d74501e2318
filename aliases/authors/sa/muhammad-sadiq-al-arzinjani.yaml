id: muhammad-sadiq-al-arzinjani
name:
  ar: محمد صادق الأرزنجاني
  en: Muhammad Sadiq al-Arzinjani
  translit: Muḥammad Ṣādiq al-Arzinjānī
died: 1223
prominence: 2
school: hanafi
fields:
  - logician
regions:
  - anatolia
aliases:
  regional:
    - Müftîzâde Mehmed Sâdık
ids:
  tdv: muftizade-mehmed-sadik
sources:
  - work: kahhala
    at: 10/76
    for:
      - name
      - died
  - work: hadiyya
    at: 2/355
    for:
      - name
      - died
  - work: tdv
    at: muftizade-mehmed-sadik
    for:
      - name
      - died
review:
  status: model-labelled
