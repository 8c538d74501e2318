id: ibn-tayy-al-faqani
name:
  ar: ابن طي الفقعاني
  en: Ibn Tayy al-Faq'ani
  translit: Ibn Ṭayy al-Faqʻānī
died: 855
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - علي بن علي بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - العاملي
ids:
  openiti: 0855IbnTayyFaqacani
sources:
  - work: kahhala
    at: 7/156
    for:
      - name
      - died
  - work: hadiyya
    at: 1/733
    for:
      - name
      - died
  - work: openiti
    at: 0855IbnTayyFaqacani
    for:
      - name
      - died
review:
  status: model-labelled
