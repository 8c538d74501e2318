- id: al-dalil-ila-al-mutun-al-ilmiyya
  name:
    ar: الدليل إلى المتون العلمية
    en: al-Dalil ila al-Mutun al-Ilmiyya
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 9816
      publisher: دار الصميعي
      place: الرياض
      year: 1420/2000
      volumes: 1
  review:
    status: model-labelled
