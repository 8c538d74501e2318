id: zayn-al-din-ibn-al-munayyir
name:
  ar: زين الدين ابن المنير
  en: Zayn al-Din Ibn al-Munayyir
  translit: Zayn al-Dīn Ibn al-Munayyir
died: 695 or 699
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - ابن المنير
  full:
    - علي بن محمد بن منصور
  kunya:
    - أبو الحسن
  nisba:
    - الجذامي
    - الإسكندري
sources:
  - work: kahhala
    at: 7/234
    for:
      - name
    says:
      died: 695
  - work: hadiyya
    at: 1/714
    for:
      - name
    says:
      died: 699
review:
  status: model-labelled
