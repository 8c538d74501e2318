id: asil-al-din-al-waiz
name:
  ar: أصيل الدين الواعظ
  en: Asil al-Din al-Wa'iz
  translit: Aṣīl al-Dīn al-Wāʻiẓ
died: 883 or 884
prominence: 2
fields:
  - preacher
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن عبد الرحمن
  nisba:
    - الحسيني
    - الدشتكي
    - الهروي
sources:
  - work: kahhala
    at: 6/68
    for:
      - name
    says:
      died: 884
  - work: kahhala
    at: 6/69
    for:
      - name
    says:
      died: 883
  - work: hadiyya
    at: 1/469
    for:
      - name
    says:
      died: 883
review:
  status: model-labelled
