- id: al-miyar-al-murib
  name:
    ar: المعيار المعرب
    en: al-Mi'yar al-Mu'rib
    translit: al-Miʻyār al-muʻrib
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعيار
    full-title:
      - المعيار المعرب والجامع المغرب عن فتاوى أهل إفريقية والأندلس والمغرب
  translations:
    - language: fr
      title: La Pierre de touche des fétwas
  ids:
    openiti: 0914IbnYahyaWansharisi.Micyar
  sources:
    - work: hadiyya
      at: 1/138
      for:
        - name
        - author
    - work: kahhala
      at: 2/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-masalik
  name:
    ar: إيضاح المسالك إلى قواعد الإمام مالك
    en: Idah al-Masalik
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - إيضاح المسالك
  editions:
    - shamela: 132374
      editor: بو طاهر
      publisher: مطبعة فضالة
      place: المحمدية
      year: 1400/1980
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 133360
      editor: الصادق بن عبد الرحمن الغرياني
      publisher: دار ابن حزم
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 0914IbnYahyaWansharisi.IdahMasalik
  sources:
    - work: openiti
      at: 0914IbnYahyaWansharisi.IdahMasalik
      for:
        - author
    - work: shamela
      at: "132374"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-matajir
  name:
    ar: أسنى المتاجر
    en: Asna al-Matajir
  genres:
    - fatwas
  prominence: 2
  aliases:
    full-title:
      - أسنى المتاجر في بيان أحكام من غلب على وطنه النصارى ولم يهاجر
  editions:
    - shamela: 6243
      editor: حسين مؤنس
      publisher: مكتبة الثقافة الدينية
      year: 1406/1986
  ids:
    openiti: 0914IbnYahyaWansharisi.AsnaMatajir
  sources:
    - work: openiti
      at: 0914IbnYahyaWansharisi.AsnaMatajir
      for:
        - author
    - work: shamela
      at: "6243"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-buruq
  name:
    ar: عدة البروق في جمع ما في المذهب من الجموع والفروق
    en: Uddat al-Buruq
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 20588
      editor: حمزة أبو فارس
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0914IbnYahyaWansharisi.CuddatBuruq
  sources:
    - work: openiti
      at: 0914IbnYahyaWansharisi.CuddatBuruq
      for:
        - author
    - work: shamela
      at: "20588"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-muasir-wa-al-tali
  name:
    ar: غنية المعاصر والتالي في شرح فقه وثائق الفشتالي
    en: Ghunyat al-Mu'asir wa-l-Tali fi Sharh Fiqh Watha'iq al-Fishtali
    translit: Ghunyat al-muʻāṣir wa-al-tālī fī sharḥ fiqh Wathāʼiq al-Fishtālī
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 2/205
      for:
        - name
        - author
    - work: tdv
      at: venserisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafayat-li-al-wansharisi
  name:
    ar: الوفيات للونشريسي
    en: al-Wafayat li-l-Wansharisi
    translit: al-Wafayāt lil-Wansharīsī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0914IbnYahyaWansharisi.Wafayat
  sources:
    - work: openiti
      at: 0914IbnYahyaWansharisi.Wafayat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-al-wajib-fi-marifat-istilah-ibn-al-hajib
  name:
    ar: القصد الواجب في معرفة اصطلاح ابن الحاجب
    en: al-Qasd al-Wajib fi Ma'rifat Istilah Ibn al-Hajib
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/138
      for:
        - name
        - author
    - work: idah
      at: 2/227
      for:
        - name
        - author
    - work: tdv
      at: venserisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-faiq-fi-ahkam-al-wathaiq
  name:
    ar: المنهج الفائق في أحكام الوثائق
    en: al-Manhaj al-Fa'iq fi Ahkam al-Watha'iq
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - المنهج الفائق
  sources:
    - work: kahhala
      at: 2/205
      for:
        - name
        - author
    - work: idah
      at: 2/592
      for:
        - name
        - author
  review:
    status: model-labelled
