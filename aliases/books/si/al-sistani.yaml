- id: minhaj-al-salihin-li-al-sistani
  name:
    ar: منهاج الصالحين
    en: Minhaj al-Salihin
    translit: Minhāj al-ṣāliḥīn
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: al-masail-al-muntakhaba
  name:
    ar: المسائل المنتخبة
    en: al-Masa'il al-Muntakhaba
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
