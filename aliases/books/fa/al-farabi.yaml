- id: al-madina-al-fadila
  name:
    ar: آراء أهل المدينة الفاضلة
    en: Ara Ahl al-Madina al-Fadila
    translit: Ārāʼ ahl al-madīnah al-fāḍilah
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - المدينة الفاضلة
    full-title:
      - مبادئ آراء أهل المدينة الفاضلة
    english-title:
      - On the Perfect State
    english-gloss:
      - The Virtuous City
      - The Opinions of the People of the Virtuous City
      - The Principles of the Views of the Citizens of the Best State
      - The Ideal City
  translations:
    - language: fr
      title: Traité des opinions des habitants de la cité idéale
    - language: de
      title: Der Musterstaat
    - language: de
      title: Die Prinzipien der Ansichten der Bewohner der vortrefflichen Stadt
    - language: tr
      title: İdeal Devlet
    - language: ru
      title: Трактат о взглядах жителей добродетельного города
  editions:
    - editor: Richard Walzer
      publisher: Clarendon Press
      place: Oxford
      year: 1985 CE
      volumes: 1
    - editor: Friedrich Dieterici
      publisher: Brill
      place: Leiden
      year: 1895 CE
      volumes: 1
  ids:
    openiti: 0339AbuNasrFarabi.AraAhlMadina
  sources:
    - work: hadiyya
      at: 2/40
      for:
        - author
    - work: kahhala
      at: 11/194
      for:
        - name
        - author
    - work: fihrist
      at: work_4157
      for:
        - author
  review:
    status: model-labelled

- id: ihsa-al-ulum
  name:
    ar: إحصاء العلوم
    en: Ihsa al-Ulum
    translit: Iḥṣāʼ al-ʻulūm
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - Enumeration of the Sciences
      - Catalogue of the Sciences
      - De Scientiis
  translations:
    - language: tr
      title: İlimlerin Sayımı
    - language: de
      title: Über die Wissenschaften
  sources:
    - work: hadiyya
      at: 2/39
      for:
        - name
        - author
    - work: kahhala
      at: 11/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musiqa-al-kabir
  name:
    ar: كتاب الموسيقى الكبير
    en: Kitab al-Musiqa al-Kabir
    translit: Kitāb al-Mūsīqá al-kabīr
  genres:
    - other-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Great Book of Music
      - The Grand Book of Music
  translations:
    - language: fr
      title: Grand traité de la musique
  sources:
    - work: hadiyya
      at: 2/40
      for:
        - name
        - author
    - work: fihrist
      at: work_20960
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-huruf-al-farabi
  name:
    ar: كتاب الحروف
    en: Kitab al-Huruf
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Book of Letters
  sources:
    - work: hadiyya
      at: 2/39
      for:
        - author
  review:
    status: model-labelled

- id: tahsil-al-saada
  name:
    ar: تحصيل السعادة
    en: Tahsil al-Sa'ada
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Attainment of Happiness
  sources:
    - work: kahhala
      at: 11/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-farabi
  name:
    ar: رسالة في السياسة
    en: Risala fi al-Siyasa
  genres:
    - philosophy
    - governance
  prominence: 2
  aliases:
    short-title:
      - السياسة
  editions:
    - shamela: 7228
      editor: فؤاد عبد المنعم أحمد
      publisher: مؤسسة شباب الجامعة
      place: الإسكندرية
  ids:
    openiti: 0339AbuNasrFarabi.Siyasa
  sources:
    - work: shamela
      at: "7228"
      for:
        - author
  review:
    status: model-labelled

- id: al-alfaz-al-mustamala-fi-al-mantiq
  name:
    ar: الألفاظ المستعملة في المنطق
    en: al-Alfaz al-Musta'mala fi al-Mantiq
  genres:
    - logic
  prominence: 2
  review:
    status: model-labelled

- id: al-tanbih-ala-sabil-al-saada
  name:
    ar: التنبيه على سبيل السعادة
    en: al-Tanbih ala Sabil al-Sa'ada
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Directing Attention to the Way to Happiness
  sources:
    - work: hadiyya
      at: 2/40
      for:
        - author
  review:
    status: model-labelled

- id: fusul-muntazaa
  name:
    ar: فصول منتزعة
    en: Fusul Muntaza'a
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Selected Aphorisms
  sources:
    - work: hadiyya
      at: 2/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayn-rayay-al-hakimayn
  name:
    ar: الجمع بين رأيي الحكيمين
    en: al-Jam bayn Ra'yay al-Hakimayn
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Harmonization of the Two Opinions of the Two Sages
  translations:
    - language: fr
      title: L'Harmonie entre les opinions de Platon et d'Aristote
  review:
    status: model-labelled

- id: fusus-al-hikam-li-al-farabi
  name:
    ar: فصوص الحكم للفارابي
    en: Fusus al-Hikam li-l-Farabi
    translit: Fuṣūṣ al-ḥikam lil-Fārābī
  attribution: disputed
  attribution_note: Modern scholars disagree over whether it is by al-Farabi or by Ibn Sina or his circle.
  genres:
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - الفصوص في الحكمة
  sources:
    - work: kashf
      at: 2/1265
      for:
        - name
        - author
    - work: fihrist
      at: work_4164
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-masail-li-al-farabi
  name:
    ar: عيون المسائل للفارابي
    en: Uyun al-Masa'il li-l-Farabi
    translit: ʻUyūn al-masāʼil lil-Fārābī
  attribution: disputed
  attribution_note: Modern scholars disagree over whether it is by al-Farabi or by Ibn Sina or his circle.
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/40
      for:
        - name
        - author
    - work: fihrist
      at: work_4158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-aql-li-al-farabi
  name:
    ar: رسالة في العقل للفارابي
    en: Risala fi al-Aql li-l-Farabi
    translit: Risālah fī al-ʻaql lil-Fārābī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0339AbuNasrFarabi.FiCaql
  sources:
    - work: openiti
      at: 0339AbuNasrFarabi.FiCaql
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-madaniyya
  name:
    ar: السياسة المدنية
    en: al-Siyasa al-Madaniyya
    translit: al-Siyāsah al-madanīyah
  genres:
    - philosophy
  prominence: 3
  sources:
    - work: hadiyya
      at: 2/39
      for:
        - author
    - work: tdv
      at: farabi
      for:
        - name
        - author
    - work: fihrist
      at: work_4162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-fima-yasihh-wa-ma-la-yasihh
  name:
    ar: النكت فيما يصح وما لا يصح من أحكام النجوم
    en: al-Nukat fima Yasihh wa-Ma La Yasihh min Ahkam al-Nujum
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: fihrist
      at: work_4155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-mutafarriqa-al-farabi
  name:
    ar: مسائل متفرقة للفارابي
    en: Masa'il Mutafarriqa li-l-Farabi
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: fihrist
      at: work_4154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-qawanin-sinaat-al-shuara
  name:
    ar: رسالة في قوانين صناعة الشعراء
    en: Risala fi Qawanin Sina'at al-Shu'ara
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 0339AbuNasrFarabi.QawaninShicr
  sources:
    - work: openiti
      at: 0339AbuNasrFarabi.QawaninShicr
      for:
        - name
        - author
  review:
    status: model-labelled
