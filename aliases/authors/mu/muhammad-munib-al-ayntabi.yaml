id: muhammad-munib-al-ayntabi
name:
  ar: محمد منيب العينتابي
  en: Muhammad Munib al-Ayntabi
  translit: Muḥammad Munīb al-ʻAyntābī
died: 1238 or 1234
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  regional:
    - Mehmed Münîb Ayıntâbî
ids:
  tdv: ayintabi-mehmed-munib
sources:
  - work: kahhala
    at: 12/54
    for:
      - name
    says:
      died: 1238
  - work: kahhala
    at: 11/256
    for:
      - name
    says:
      died: 1234
  - work: hadiyya
    at: 2/359
    for:
      - name
    says:
      died: 1234
  - work: tdv
    at: ayintabi-mehmed-munib
    for:
      - name
review:
  status: model-labelled
