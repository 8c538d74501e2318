- id: kawkab-al-hajj
  name:
    ar: كوكب الحج في سفر المحمل بحرا وسيره برا
    en: Kawkab al-Hajj fi Safar al-Mahmal Bahran wa-Sayrih Barran
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalil-al-hajj
  name:
    ar: دليل الحج للوارد إلى مكة والمدينة من كل فج
    en: Dalil al-Hajj li-l-Warid ila Makka wa-l-Madina min Kull Fajj
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nubdha-siyahiyya-ila-al-asitana-al-aliyya
  name:
    ar: نبذة سياحية إلى الآستانة العلية
    en: Nubdha Siyahiyya ila al-Asitana al-Aliyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/74
      for:
        - name
        - author
    - work: idah
      at: 2/618
      for:
        - name
        - author
  review:
    status: model-labelled
