id: ali-al-khaminai
name:
  ar: علي الخامنئي
  en: Ali al-Khamina'i
  translit: ʻAlī al-Khāminaʼī
prominence: 4
school: jafari
tradition: twelver
fields:
  - jurist
  - statesman
regions:
  - iran
aliases:
  regional:
    - Ali Khamenei
review:
  status: model-labelled
