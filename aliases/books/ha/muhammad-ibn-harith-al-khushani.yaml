- id: akhbar-al-fuqaha-wa-al-muhaddithin
  name:
    ar: أخبار الفقهاء والمحدثين
    en: Akhbar al-Fuqaha wa-l-Muhaddithin
    translit: Akhbār al-fuqahāʼ wa-al-muḥaddithīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/38
      for:
        - name
        - author
    - work: kahhala
      at: 9/168
      for:
        - name
        - author
    - work: tdv
      at: huseni-muhammed-b-haris
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qudat-qurtuba
  name:
    ar: قضاة قرطبة
    en: Qudat Qurtuba
    translit: Quḍāt Qurṭubah
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: huseni-muhammed-b-haris
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-ulama-ifriqiya-muhammad-ibn-harith-al-khushani
  name:
    ar: طبقات علماء إفريقية لمحمد بن حارث الخشني
    en: Tabaqat Ulama Ifriqiya li-Muhammad ibn Harith al-Khushani
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0361Khushani.TabaqatCulamaIfriqiya
  sources:
    - work: openiti
      at: 0361Khushani.TabaqatCulamaIfriqiya
      for:
        - name
        - author
  review:
    status: model-labelled
