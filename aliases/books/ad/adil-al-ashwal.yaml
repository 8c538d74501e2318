- id: ilm-nafs-al-numuww-min-al-janin-ila-al-shaykhukha
  name:
    ar: علم نفس النمو من الجنين إلى الشيخوخة
    en: Ilm Nafs al-Numuww min al-Janin ila al-Shaykhukha
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10751
      publisher: مكتبة الأنجلو المصرية
      volumes: 1
  review:
    status: model-labelled
