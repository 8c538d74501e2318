id: muhammad-ibn-isa-al-aqsarai
name:
  ar: محمد بن عيسى الأقسرائي
  en: Muhammad ibn Isa al-Aqsara'i
  translit: Muḥammad ibn ʻĪsá al-Aqsarāʼī
died: about 750
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن عيسى بن إسماعيل
sources:
  - work: kahhala
    at: 11/103
    for:
      - name
    says:
      died: 750
  - work: hadiyya
    at: 2/157
    for:
      - name
      - died
  - work: fihrist
    at: person_170502684
    for:
      - name
review:
  status: model-labelled
