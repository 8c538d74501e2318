id: isa-ibn-hakam-al-dimashqi
name:
  ar: عيسى بن حكم الدمشقي
  en: Isa ibn Hakam al-Dimashqi
  translit: ʻĪsá ibn Ḥakam al-Dimashqī
died: after 225
prominence: 1
tradition: christian
fields:
  - physician
aliases:
  full:
    - عيسى بن حكم
sources:
  - work: kahhala
    at: 8/23
    for:
      - name
    says:
      died: alive in 225
  - work: hadiyya
    at: 1/806
    for:
      - name
      - died
review:
  status: model-labelled
