- id: khayr-al-kalam
  name:
    ar: خير الكلام في التقصي عن أغلاط العوام
    en: Khayr al-Kalam
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 310
      editor: حاتم صالح الضامن
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0992CaliIbnBaliManq.KhayrKalam
  sources:
    - work: openiti
      at: 0992CaliIbnBaliManq.KhayrKalam
      for:
        - author
    - work: shamela
      at: "310"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-manzum-fi-dhikr-afadil-al-rum
  name:
    ar: العقد المنظوم في ذكر أفاضل الروم
    en: al-Iqd al-Manzum fi Dhikr Afadil al-Rum
    translit: al-ʻIqd al-manẓūm fī dhikr afāḍil al-Rūm
  genres:
    - biography
  prominence: 1
  relations:
    continuation-of:
      - al-shaqaiq-al-numaniyya
  sources:
    - work: hadiyya
      at: 1/749
      for:
        - name
        - author
    - work: kahhala
      at: 7/172
      for:
        - name
        - author
    - work: fihrist
      at: work_1572
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nadirat-al-zaman
  name:
    ar: نادرة الزمن في تاريخ اليمن
    en: Nadirat al-Zaman fi Tarikh al-Yaman
    translit: Nādirat al-zaman fī tārīkh al-Yaman
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1920
      for:
        - name
        - author
    - work: hadiyya
      at: 1/749
      for:
        - name
        - author
    - work: kahhala
      at: 7/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-fattah-fi-hashiyat-taghyir-al-miftah
  name:
    ar: إفاضة الفتاح في حاشية تغيير المفتاح
    en: Ifadat al-Fattah fi Hashiyat Taghyir al-Miftah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 7/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/749
      for:
        - name
        - author
  review:
    status: model-labelled
