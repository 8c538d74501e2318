- id: tarikh-al-mawsil
  name:
    ar: تاريخ الموصل
    en: Tarikh al-Mawsil
    translit: Tārīkh al-Mawṣil
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 13/238
      for:
        - name
        - author
    - work: tdv
      at: ezdi-yezid-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-muhaddithin-li-abi-zakariyya-al-azdi
  name:
    ar: طبقات المحدثين لأبي زكريا الأزدي
    en: Tabaqat al-Muhaddithin li-Abi Zakariyya al-Azdi
    translit: Ṭabaqāt al-muḥaddithīn li-Abī Zakarīyā al-Azdī
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ezdi-yezid-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
