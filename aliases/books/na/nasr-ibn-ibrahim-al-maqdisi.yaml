- id: tahrim-nikah-al-muta
  name:
    ar: تحريم نكاح المتعة
    en: Tahrim Nikah al-Mut'a
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9391
      editor: حماد بن محمد الأنصاري
      publisher: دار طيبة
  ids:
    openiti: 0490IbnIbrahimNabulusi.TahrimNikahMutca
  sources:
    - work: kahhala
      at: 13/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majlis-al-hadi-wa-al-ishrun-bad-al-mia
  name:
    ar: المجلس الحادي والعشرون بعد المائة من أمالي أبي الفتح المقدسي
    en: al-Majlis al-Hadi wa-l-Ishrun ba'd al-Mi'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29774
    - shamela: 30574
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled

- id: majlis-min-amali-abi-al-fath-al-maqdisi
  name:
    ar: مجلس من أمالي أبي الفتح المقدسي
    en: Majlis min Amali Abi al-Fath al-Maqdisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29895
  ids:
    openiti: 0490IbnIbrahimNabulusi.Amali
  sources:
    - work: shamela
      at: "29895"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intikhab-al-dimashqi
  name:
    ar: الانتخاب الدمشقي
    en: al-Intikhab al-Dimashqi
    translit: al-Intikhāb al-Dimashqī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: idah
      at: 1/129
      for:
        - name
        - author
    - work: kahhala
      at: 13/87
      for:
        - name
        - author
    - work: tdv
      at: makdisi-nasr-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujja-ala-tarik-al-mahajja-li-nasr-ibn-ibrahim-al-maqdisi
  name:
    ar: الحجة على تارك المحجة لنصر بن إبراهيم المقدسي
    en: al-Hujja ala Tarik al-Mahajja li-Nasr ibn Ibrahim al-Maqdisi
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/491
      for:
        - name
        - author
    - work: kahhala
      at: 13/87
      for:
        - name
        - author
    - work: tdv
      at: makdisi-nasr-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahdhib-li-nasr-ibn-ibrahim-al-maqdisi
  name:
    ar: التهذيب لنصر بن إبراهيم المقدسي
    en: al-Tahdhib li-Nasr ibn Ibrahim al-Maqdisi
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/518
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsud-nasr-ibn-ibrahim-al-maqdisi
  name:
    ar: المقصود لنصر بن إبراهيم المقدسي
    en: al-Maqsud li-Nasr ibn Ibrahim al-Maqdisi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/491
      for:
        - name
        - author
    - work: kashf
      at: 2/1807
      for:
        - name
        - author
  review:
    status: model-labelled
