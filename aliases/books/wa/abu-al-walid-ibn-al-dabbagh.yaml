- id: tabaqat-al-huffaz-li-abi-al-walid-ibn-al-dabbagh
  name:
    ar: طبقات الحفاظ لأبي الوليد ابن الدباغ
    en: Tabaqat al-Huffaz li-Abi al-Walid Ibn al-Dabbagh
    translit: Ṭabaqāt al-ḥuffāẓ li-Abī al-Walīd Ibn al-Dabbāgh
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/552
      for:
        - name
        - author
  review:
    status: model-labelled
