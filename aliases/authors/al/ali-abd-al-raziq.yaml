id: ali-abd-al-raziq
name:
  ar: علي عبد الرازق
  en: Ali Abd al-Raziq
  translit: ʻAlī ʻAbd al-Rāziq
born: about 1305
died: 1386
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - علي بن حسن بن أحمد عبد الرازق
review:
  status: model-labelled
