id: mahmud-ibn-ahmad-al-larandi
name:
  ar: محمود بن أحمد اللارندي
  en: Mahmud ibn Ahmad al-Larandi
  translit: Maḥmūd ibn Aḥmad al-Lārandī
died: about 720
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمود بن أحمد
  laqab:
    - شمس الدين
sources:
  - work: kahhala
    at: 12/146
    for:
      - name
    says:
      died: 720
  - work: hadiyya
    at: 2/407
    for:
      - name
    says:
      died: 725
review:
  status: model-labelled
