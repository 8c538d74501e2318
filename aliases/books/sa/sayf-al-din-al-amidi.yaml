- id: al-ihkam-al-amidi
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
    translit: al-Iḥkām fī uṣūl al-aḥkām
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
    english-gloss:
      - Precision in the Principles of Rulings
  editions:
    - shamela: 10801
      editor: عبد الله بن عبد الرحمن بن غديان وعلي الحمد الصالحي
      publisher: مؤسسة النور
      place: الرياض
      year: 1387
      volumes: 4
  ids:
    openiti: 0631SayfDinAmidi.IhkamFiUsulAhkam
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-ilm-al-kalam
  name:
    ar: غاية المرام في علم الكلام
    en: Ghayat al-Maram fi Ilm al-Kalam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6364
      editor: حسن محمود عبد اللطيف
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
  ids:
    openiti: 0631SayfDinAmidi.GhayatMaram
  sources:
    - work: kashf
      at: 2/1193
      for:
        - name
        - author
    - work: hadiyya
      at: 1/707
      for:
        - author
    - work: kahhala
      at: 7/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abkar-al-afkar
  name:
    ar: أبكار الأفكار في أصول الدين
    en: Abkar al-Afkar
    translit: Abkār al-afkār fī uṣūl al-dīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - أبكار الأفكار
  ids:
    openiti: 0631SayfDinAmidi.AbkarAfkar
  sources:
    - work: kashf
      at: 1/4
      for:
        - author
    - work: hadiyya
      at: 1/707
      for:
        - author
    - work: kahhala
      at: 7/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-tamwihat
  name:
    ar: كشف التمويهات
    en: Kashf al-Tamwihat
    translit: Kashf al-tamwīhāt
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0631SayfDinAmidi.KashfTamwihat
  sources:
    - work: tdv
      at: amidi-seyfeddin
      for:
        - name
        - author
    - work: openiti
      at: 0631SayfDinAmidi.KashfTamwihat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daqaiq-al-haqaiq-li-al-amidi
  name:
    ar: دقائق الحقائق للآمدي
    en: Daqa'iq al-Haqa'iq li-l-Amidi
    translit: Daqāʼiq al-ḥaqāʼiq lil-Āmidī
  genres:
    - philosophy
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 1/758
      for:
        - name
        - author
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
    - work: kahhala
      at: 7/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubin-fi-sharh-maani-alfaz-al-hukama-wa-al-mutakallimin
  name:
    ar: المبين في شرح معاني ألفاظ الحكماء والمتكلمين
    en: al-Mubin fi Sharh Ma'ani Alfaz al-Hukama wa-l-Mutakallimin
    translit: al-Mubīn fī sharḥ maʻānī alfāẓ al-ḥukamāʼ wa-al-mutakallimīn
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - author
      says:
        name: كتاب المبين في معاني ألفاظ الحكماء والمتكلمين
    - work: tdv
      at: amidi-seyfeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rumuz-al-kunuz-li-al-amidi
  name:
    ar: رموز الكنوز للآمدي
    en: Rumuz al-Kunuz li-l-Amidi
    translit: Rumūz al-kunūz lil-Āmidī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/913
      for:
        - name
        - author
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-amal
  name:
    ar: غاية الأمل في علم الجدل
    en: Ghayat al-Amal fi Ilm al-Jadal
    translit: Ghāyat al-amal fī ʻilm al-jadal
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
    - work: kahhala
      at: 7/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-ibriz-tadhkira-li-l-malik-al-aziz
  name:
    ar: خلاصة الإبريز تذكرة للملك العزيز
    en: Khulasat al-Ibriz Tadhkira li-l-Malik al-Aziz
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
    - work: idah
      at: 1/432
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-salik-fi-rutab-al-masalik
  name:
    ar: منتهى السالك في رتب المسالك
    en: Muntaha al-Salik fi Rutab al-Masalik
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
    - work: idah
      at: 2/572
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-bahir-fi-al-hikam-al-zawahir
  name:
    ar: النور الباهر في الحكم الزواهر
    en: al-Nur al-Bahir fi al-Hikam al-Zawahir
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
  review:
    status: model-labelled
