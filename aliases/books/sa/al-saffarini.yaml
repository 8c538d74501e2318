- id: al-aqida-al-saffariniyya
  name:
    ar: العقيدة السفارينية
    en: al-Aqida al-Saffariniyya
    translit: al-ʻAqīdah al-Saffārīnīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - السفارينية
    full-title:
      - الدرة المضية في عقد أهل الفرقة المرضية
  editions:
    - shamela: 6382
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1998 CE
  ids:
    openiti: 1188ShamsDinSaffarini.DurraMudiyya
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - author
  review:
    status: model-labelled

- id: lawami-al-anwar-al-bahiyya
  name:
    ar: لوامع الأنوار البهية
    en: Lawami al-Anwar al-Bahiyya
    translit: Lawāmiʻ al-anwār al-bahīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - لوامع الأنوار
    full-title:
      - لوامع الأنوار البهية وسواطع الأسرار الأثرية
  editions:
    - shamela: 8353
      publisher: مؤسسة الخافقين
      place: دمشق
      year: 1402/1982
      volumes: 2
  relations:
    commentary-on:
      - al-aqida-al-saffariniyya
  ids:
    openiti: 1188ShamsDinSaffarini.LawamicAnwar
  sources:
    - work: kahhala
      at: 8/262
      for:
        - author
    - work: fihrist
      at: work_10490
      for:
        - author
  review:
    status: model-labelled

- id: ghidha-al-albab
  name:
    ar: غذاء الألباب في شرح منظومة الآداب
    en: Ghidha al-Albab
    translit: Ghidhāʼ al-albāb fī sharḥ Manẓūmat al-ādāb
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - غذاء الألباب
  editions:
    - shamela: 25791
      publisher: مؤسسة قرطبة
      year: 1414/1993
      volumes: 2
  relations:
    commentary-on:
      - manzumat-al-adab
  ids:
    openiti: 1188ShamsDinSaffarini.GhidhaAlbab
  sources:
    - work: idah
      at: 2/142
      for:
        - name
        - author
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-litham
  name:
    ar: كشف اللثام شرح عمدة الأحكام
    en: Kashf al-Litham Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - كشف اللثام
  editions:
    - shamela: 17437
      editor: نور الدين طالب
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1428/2007
      volumes: 7
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 1188ShamsDinSaffarini.KashfLitham
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-buhur-al-zakhira
  name:
    ar: البحور الزاخرة في علوم الآخرة
    en: al-Buhur al-Zakhira
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 132973
      editor: عبد العزيز أحمد بن محمد بن حمود المشيقح
      publisher: دار العاصمة
      place: الرياض
      year: 1430/2009
      volumes: 4
  ids:
    openiti: 1188ShamsDinSaffarini.BuhurZakhira
  sources:
    - work: idah
      at: 1/167
      for:
        - name
        - author
    - work: hadiyya
      at: 2/340
      for:
        - author
      says:
        name: البحور الزاخرة عن علوم الآخرة
    - work: kahhala
      at: 8/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawaih-al-anwar-al-saniyya
  name:
    ar: لوائح الأنوار السنية ولواقح الأفكار السنية
    en: Lawa'ih al-Anwar al-Saniyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 16618
      editor: عبد الله بن محمد بن سليمان البصيري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1415/1994
      volumes: 2
  ids:
    openiti: 1188ShamsDinSaffarini.LawaihAnwar
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - author
  review:
    status: model-labelled

- id: nataij-al-afkar-fi-sharh-hadith-sayyid-al-istighfar
  name:
    ar: نتائج الأفكار في شرح حديث سيد الاستغفار
    en: Nata'ij al-Afkar fi Sharh Hadith Sayyid al-Istighfar
    translit: Natāʼij al-afkār fī sharḥ ḥadīth sayyid al-istighfār
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 2/619
      for:
        - name
        - author
    - work: tdv
      at: seffarini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulah-al-gharamiyya
  name:
    ar: الملح الغرامية
    en: al-Mulah al-Gharamiyya
    translit: al-Mulaḥ al-gharāmīyah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - author
    - work: idah
      at: 2/576
      for:
        - author
    - work: kahhala
      at: 8/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maarij-al-anwar
  name:
    ar: معارج الأنوار في سيرة النبي المختار
    en: Ma'arij al-Anwar fi Sirat al-Nabi al-Mukhtar
    translit: Maʻārij al-anwār fī sīrat al-Nabī al-mukhtār
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 2/503
      for:
        - name
        - author
    - work: kahhala
      at: 8/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-najdiyya-an-al-asila-al-najdiyya
  name:
    ar: الأجوبة النجدية عن الأسئلة النجدية
    en: al-Ajwiba al-Najdiyya an al-As'ila al-Najdiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-wahbiyya-an-al-asila-al-zubiyya
  name:
    ar: الأجوبة الوهبية عن الأسئلة الزعبية
    en: al-Ajwiba al-Wahbiyya an al-As'ila al-Zu'biyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - author
    - work: idah
      at: 1/29
      for:
        - author
  review:
    status: model-labelled

- id: tahbir-al-wafa-fi-sirat-al-mustafa
  name:
    ar: تحبير الوفا في سيرة المصطفى
    en: Tahbir al-Wafa fi Sirat al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nussak-fi-fadl-al-siwak
  name:
    ar: تحفة النساك في فضل السواك
    en: Tuhfat al-Nussak fi Fadl al-Siwak
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/262
      for:
        - author
      says:
        name: تحفة النساك في فضائل السواك
  review:
    status: model-labelled

- id: al-jawab-al-muharrar-fi-al-kashf-an-hal-al-khadir-wa-l-iskandar
  name:
    ar: الجواب المحرر في الكشف عن حال الخضر والإسكندر
    en: al-Jawab al-Muharrar fi al-Kashf an Hal al-Khadir wa-l-Iskandar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/372
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-munazzam-fi-fadl-shahr-allah-al-muharram
  name:
    ar: الدر المنظم في فضل شهر الله المحرم
    en: al-Durr al-Munazzam fi Fadl Shahr Allah al-Muharram
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-masnuat-fi-al-ahadith-al-mawduat
  name:
    ar: الدرر المصنوعات في الأحاديث الموضوعات
    en: al-Durar al-Masnu'at fi al-Ahadith al-Mawdu'at
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/468
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qar-al-siyat-fi-qam-ahl-al-liwat
  name:
    ar: قرع السياط في قمع أهل اللواط
    en: Qar al-Siyat fi Qam Ahl al-Liwat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 2/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-ali-fi-sharh-athar-amir-al-muminin-ali
  name:
    ar: القول العلي في شرح أثر أمير المؤمنين علي
    en: al-Qawl al-Ali fi Sharh Athar Amir al-Mu'minin Ali
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 2/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-butlan-al-talfiq
  name:
    ar: التحقيق في بطلان التلفيق
    en: al-Tahqiq fi Butlan al-Talfiq
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 1/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-fadail-al-juma
  name:
    ar: اللمعة في فضائل الجمعة
    en: al-Lum'a fi Fada'il al-Jum'a
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/340
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - name
        - author
  review:
    status: model-labelled
