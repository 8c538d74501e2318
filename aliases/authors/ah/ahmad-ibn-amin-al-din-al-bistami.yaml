id: ahmad-ibn-amin-al-din-al-bistami
name:
  ar: أحمد بن أمين الدين البسطامي
  en: Ahmad ibn Amin al-Din al-Bistami
  translit: Aḥmad ibn Amīn al-Dīn al-Bisṭāmī
died: 1157
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - palestine
sources:
  - work: kahhala
    at: 1/171
    for:
      - name
      - died
  - work: hadiyya
    at: 1/174
    for:
      - name
      - died
review:
  status: model-labelled
