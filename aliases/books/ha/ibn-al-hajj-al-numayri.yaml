- id: al-musahala-wa-al-musamaha
  name:
    ar: المساهلة والمسامحة في تبيين طرق المداعبة والممازحة
    en: al-Musahala wa-l-Musamaha fi Tabyin Turuq al-Muda'aba wa-l-Mumazaha
    translit: al-Musāhalah wa-al-musāmaḥah fī tabyīn ṭuruq al-mudāʻabah wa-al-mumāzaḥah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/17
      for:
        - author
    - work: idah
      at: 2/474
      for:
        - name
        - author
    - work: kahhala
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fayd-al-ubab-wa-ifadat-qidah-al-adab
  name:
    ar: فيض العباب وإفاضة قداح الآداب في الحركة السعيدة إلى قسنطينة والزاب
    en: Fayd al-Ubab wa-Ifadat Qidah al-Adab fi al-Haraka al-Sa'ida ila Qusantina wa-l-Zab
    translit: Fayḍ al-ʻubāb wa-ifāḍat qidāḥ al-ādāb fī al-ḥarakah al-saʻīdah ilá Qusanṭīnah wa-al-Zāb
  genres:
    - geography
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-hac-en-numeyri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaz-al-kiram-bi-akhbar-al-manam
  name:
    ar: إيقاظ الكرام بأخبار المنام
    en: Iqaz al-Kiram bi-Akhbar al-Manam
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/51
      for:
        - name
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-muqtadaba-fi-al-ahkam-al-muntakhaba
  name:
    ar: الفصول المقتضبة في الأحكام المنتخبة
    en: al-Fusul al-Muqtadaba fi al-Ahkam al-Muntakhaba
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
    - work: idah
      at: 2/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-hadaq-fi-dhikr-al-firaq
  name:
    ar: نزهة الحدق في ذكر الفرق
    en: Nuzhat al-Hadaq fi Dhikr al-Firaq
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/17
      for:
        - name
        - author
    - work: idah
      at: 2/638
      for:
        - name
        - author
  review:
    status: model-labelled
