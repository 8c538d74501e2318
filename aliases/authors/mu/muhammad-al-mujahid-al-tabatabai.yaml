id: muhammad-al-mujahid-al-tabatabai
name:
  ar: محمد المجاهد الطباطبائي
  en: Muhammad al-Mujahid al-Tabataba'i
  translit: Muḥammad al-Mujāhid al-Ṭabāṭabāʼī
died: 1242
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن محمد علي
  nisba:
    - الكربلائي
sources:
  - work: kahhala
    at: 11/29
    for:
      - name
    says:
      died: alive in 1229
  - work: kahhala
    at: 11/56
    for:
      - name
      - died
  - work: hadiyya
    at: 2/363
    for:
      - name
      - died
  - work: fihrist
    at: person_63854943
    for:
      - name
review:
  status: model-labelled
