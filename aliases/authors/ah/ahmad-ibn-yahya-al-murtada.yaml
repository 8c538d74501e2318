id: ahmad-ibn-yahya-al-murtada
name:
  ar: أحمد بن يحيى المرتضى
  en: Ahmad ibn Yahya al-Murtada
  translit: Aḥmad ibn Yaḥyá al-Murtaḍá
born: 764 or 775
died: 840
prominence: 3
school: zaydi
tradition: zaydi
theology: zaydi
fields:
  - jurist
  - theologian
regions:
  - yemen
aliases:
  known-as:
    - ابن المرتضى
  full:
    - أحمد بن يحيى بن المرتضى
  laqab:
    - المهدي لدين الله
  nisba:
    - الحسني
    - اليماني
    - الزيدي
ids:
  openiti: 0840IbnCabdAllahJundariImamMurtada
  viaf: "45526155"
  lc: n84077364
  tdv: ibnul-murtaza
sources:
  - work: kahhala
    at: 2/206
    for:
      - name
      - died
      - school
    says:
      born: 775
  - work: hadiyya
    at: 1/125
    for:
      - name
      - died
  - work: tdv
    at: ibnul-murtaza
    for:
      - died
review:
  status: model-labelled
