id: ibrahim-ibn-ali-al-asbahi
name:
  ar: إبراهيم بن علي الأصبحي
  en: Ibrahim ibn Ali al-Asbahi
  translit: Ibrāhīm ibn ʻAlī al-Aṣbaḥī
died: about 667
prominence: 1
fields:
  - astronomer
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن علي بن محمد
sources:
  - work: kahhala
    at: 1/67
    for:
      - name
    says:
      died: 667
  - work: hadiyya
    at: 1/12
    for:
      - name
    says:
      died: 667
  - work: fihrist
    at: person_25796127
    for:
      - name
review:
  status: model-labelled
