- id: tabaqat-fuhul-al-shuara
  name:
    ar: طبقات فحول الشعراء
    en: Tabaqat Fuhul al-Shu'ara
    translit: Ṭabaqāt fuḥūl al-shuʻarāʼ
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - طبقات الشعراء
    english-gloss:
      - Classes of Champion Poets
      - The Classes of the Master Poets
  editions:
    - shamela: 6738
      editor: محمود محمد شاكر
      publisher: دار المدني
      place: جدة
      volumes: 2
  ids:
    openiti: 0231IbnSallamJumahi.TabaqatFuhulShucara
  sources:
    - work: hadiyya
      at: 2/12
      for:
        - author
    - work: kahhala
      at: 10/41
      for:
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-ibn-sallam-al-jumahi
  name:
    ar: غريب القرآن لابن سلام الجمحي
    en: Gharib al-Qur'an li-Ibn Sallam al-Jumahi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: buyutat-al-arab-ibn-sallam-al-jumahi
  name:
    ar: بيوتات العرب لابن سلام الجمحي
    en: Buyutat al-Arab li-Ibn Sallam al-Jumahi
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 10/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/12
      for:
        - name
        - author
  review:
    status: model-labelled
