- id: musnad-abd-ibn-humayd
  name:
    ar: المنتخب من مسند عبد بن حميد
    en: al-Muntakhab min Musnad Abd ibn Humayd
    translit: al-Muntakhab min Musnad ʻAbd ibn Ḥumayd
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند عبد بن حميد
  editions:
    - shamela: 13170
      editor: صبحي البدري السامرائي ومحمود محمد خليل الصعيدي
      publisher: مكتبة السنة
      place: القاهرة
      year: 1408/1988
      canonical: true
      reason: Al-Samarra'i's edition, whose hadith numbers are widely cited.
    - shamela: 10631
      editor: مصطفى العدوي
      publisher: دار بلنسية
      year: 1423/2002
      volumes: 2
  ids:
    openiti: 0249CabdIbnHamid.MuntakhabMinMusnad
  sources:
    - work: openiti
      at: 0249CabdIbnHamid.MuntakhabMinMusnad
      for:
        - author
    - work: shamela
      at: "13170"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musnad-al-kabir-abd-ibn-humayd
  name:
    ar: المسند الكبير لعبد بن حميد
    en: al-Musnad al-Kabir li-Abd ibn Humayd
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/437
      for:
        - name
        - author
  review:
    status: model-labelled
