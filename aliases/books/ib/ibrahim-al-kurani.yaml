- id: ithaf-al-dhaki
  name:
    ar: إتحاف الذكي
    en: Ithaf al-Dhaki
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalik-al-abrar
  name:
    ar: مسالك الأبرار إلى أحاديث النبي المختار
    en: Masalik al-Abrar ila Ahadith al-Nabi al-Mukhtar
    translit: Masālik al-abrār ilá aḥādīth al-Nabī al-mukhtār
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/36
      for:
        - name
        - author
    - work: idah
      at: 2/472
      for:
        - name
        - author
    - work: tdv
      at: kurani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-saniyya
  name:
    ar: اللمعة السنية في تحقيق الإلقاء في الأمنية
    en: al-Lum'a al-Saniyya fi Tahqiq al-Ilqa fi al-Umniyya
    translit: al-Lumʻah al-sanīyah fī taḥqīq al-ilqāʼ fī al-umnīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/36
      for:
        - name
        - author
    - work: tdv
      at: kurani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-allam
  name:
    ar: إفاضة العلام
    en: Ifadat al-Allam
    translit: Ifāḍat al-ʻAllām
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1101ShihabDinKurani.IfadatCallam
  sources:
    - work: openiti
      at: 1101ShihabDinKurani.IfadatCallam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibda-al-nima-bi-tahqiq-sabq-al-rahma
  name:
    ar: إبداء النعمة بتحقيق سبق الرحمة
    en: Ibda al-Ni'ma bi-Tahqiq Sabq al-Rahma
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-khalaf-bi-tahqiq-madhhab-al-salaf
  name:
    ar: إتحاف الخلف بتحقيق مذهب السلف
    en: Ithaf al-Khalaf bi-Tahqiq Madhhab al-Salaf
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-hanif-li-suluk-maslak-al-tarif
  name:
    ar: إسعاف الحنيف لسلوك مسلك التعريف
    en: Is'af al-Hanif li-Suluk Maslak al-Ta'rif
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isfar-an-asl-istikharat-amal-al-layl-wa-l-nahar
  name:
    ar: الإسفار عن أصل استخارة أعمال الليل والنهار
    en: al-Isfar an Asl Istikharat A'mal al-Layl wa-l-Nahar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imal-al-fikr-wa-l-riwayat
  name:
    ar: إعمال الفكر والروايات في شرح حديث إنما الأعمال بالنيات
    en: I'mal al-Fikr wa-l-Riwayat fi Sharh Hadith Innama al-A'mal bi-l-Niyyat
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imdad-dhawi-al-istidad-li-suluk-maslak-al-sadad
  name:
    ar: إمداد ذوي الاستعداد لسلوك مسلك السداد
    en: Imdad Dhawi al-Isti'dad li-Suluk Maslak al-Sadad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmil-al-tarif-li-kitab-fi-al-tasrif
  name:
    ar: تكميل التعريف لكتاب في التصريف
    en: Takmil al-Ta'rif li-Kitab fi al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-anzar-bi-tahrir-al-jabr-fi-al-ikhtiyar
  name:
    ar: جلاء الأنظار بتحرير الجبر في الاختيار
    en: Jala al-Anzar bi-Tahrir al-Jabr fi al-Ikhtiyar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-nazar
  name:
    ar: جلاء النظر في بقاء التنزيه مع التجلي في الصور
    en: Jala al-Nazar fi Baqa al-Tanzih ma'a al-Tajalli fi al-Suwar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - author
    - work: idah
      at: 1/364
      for:
        - author
  review:
    status: model-labelled

- id: iqaz-al-qawabil-li-l-taqarrub-bi-l-nawafil
  name:
    ar: إيقاظ القوابل للتقرب بالنوافل
    en: Iqaz al-Qawabil li-l-Taqarrub bi-l-Nawafil
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-masir-ila-tawhid-al-ali-al-kabir
  name:
    ar: بلغة المسير إلى توحيد العلي الكبير
    en: Bulghat al-Masir ila Tawhid al-Ali al-Kabir
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
    - work: idah
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-uqul
  name:
    ar: تنبيه العقول على تنزيه الصوفية عن اعتقاد التجسيم والعينية والاتحاد والحلول
    en: Tanbih al-Uqul ala Tanzih al-Sufiyya an I'tiqad al-Tajsim wa-l-Ayniyya wa-l-Ittihad wa-l-Hulul
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - author
    - work: idah
      at: 1/326
      for:
        - author
  review:
    status: model-labelled
