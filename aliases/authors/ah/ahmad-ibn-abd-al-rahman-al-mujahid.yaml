id: ahmad-ibn-abd-al-rahman-al-mujahid
name:
  ar: أحمد بن عبد الرحمن المجاهد
  en: Ahmad ibn Abd al-Rahman al-Mujahid
  translit: Aḥmad ibn ʻAbd al-Raḥmān al-Mujāhid
born: 1224
died: 1281
prominence: 1
regions:
  - yemen
aliases:
  full:
    - أحمد بن عبد الرحمن بن عبد الله بن حسين
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 1/266
    for:
      - name
      - born
      - died
review:
  status: model-labelled
