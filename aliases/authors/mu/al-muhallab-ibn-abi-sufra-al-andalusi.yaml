id: al-muhallab-ibn-abi-sufra-al-andalusi
name:
  ar: المهلب بن أبي صفرة الأندلسي
  en: al-Muhallab ibn Abi Sufra al-Andalusi
died: 435
prominence: 2
school: maliki
regions:
  - andalus
aliases:
  full:
    - المهلب بن أحمد بن أسيد بن عبد الله
  nisba:
    - الأسدي
    - الأندلسي
    - المريي
ids:
  shamela: 2451
  openiti: 0435MuhallabAndalusi
note: The Andalusian commentator on al-Bukhari, not the Umayyad general of the same name.
sources:
  - work: kahhala
    at: 13/31
    for:
      - died
  - work: hadiyya
    at: 2/485
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
