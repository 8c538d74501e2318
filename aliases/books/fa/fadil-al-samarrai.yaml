- id: maani-al-nahw
  name:
    ar: معاني النحو
    en: Ma'ani al-Nahw
    translit: Maʻānī al-naḥw
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17801
      publisher: دار الفكر
      year: 1420/2000
      volumes: 4
  review:
    status: model-labelled

- id: asrar-al-bayan-fi-al-tabir-al-qurani
  name:
    ar: أسرار البيان في التعبير القرآني
    en: Asrar al-Bayan fi al-Ta'bir al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1445
  review:
    status: model-labelled

- id: lamasat-bayaniyya-fi-nusus-min-al-tanzil
  name:
    ar: لمسات بيانية في نصوص من التنزيل
    en: Lamasat Bayaniyya fi Nusus min al-Tanzil
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - لمسات بيانية
  editions:
    - shamela: 9097
      publisher: دار عمار
      place: عمّان
      year: 1423/2003
  review:
    status: model-labelled

- id: muhadarat-lamasat-bayaniyya
  name:
    ar: محاضرات لمسات بيانية
    en: Muhadarat Lamasat Bayaniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8312
  review:
    status: model-labelled

- id: muhadarat-asrar-al-bayan
  name:
    ar: محاضرة أسرار البيان في التعبير القرآني
    en: Muhadarat Asrar al-Bayan fi al-Ta'bir al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9589
  review:
    status: model-labelled
