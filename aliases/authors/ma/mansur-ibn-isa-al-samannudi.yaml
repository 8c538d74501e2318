id: mansur-ibn-isa-al-samannudi
name:
  ar: منصور بن عيسى السمنودي
  en: Mansur ibn Isa al-Samannudi
died: after 1084
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - منصور بن عيسى بن غازي
  laqab:
    - زين الدين
  nisba:
    - الأنصاري
    - المصري
sources:
  - work: kahhala
    at: 13/18
    for:
      - name
    says:
      died: alive in 1084
  - work: hadiyya
    at: 2/476
    for:
      - name
review:
  status: model-labelled
