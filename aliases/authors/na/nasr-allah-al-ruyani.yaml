id: nasr-allah-al-ruyani
name:
  ar: نصر الله الروياني
  en: Nasr Allah al-Ruyani
  translit: Naṣr Allāh al-Rūyānī
died: 833
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - نصر الله بن عبد الرحمن بن أحمد
  laqab:
    - جلال الدين
sources:
  - work: kahhala
    at: 13/96
    for:
      - name
      - died
  - work: hadiyya
    at: 2/493
    for:
      - name
review:
  status: model-labelled
