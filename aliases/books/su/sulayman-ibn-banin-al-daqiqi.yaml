- id: ittifaq-al-mabani-wa-iftiraq-al-maani
  name:
    ar: اتفاق المباني وافتراق المعاني
    en: Ittifaq al-Mabani wa-Iftiraq al-Ma'ani
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7046
      editor: يحيى عبد الرؤوف جبر
      publisher: دار عمار
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0613IbnBaninDaqiqiNahwi.IttifaqMabani
  sources:
    - work: idah
      at: 1/22
      for:
        - name
        - author
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-albab-fi-sharh-abyat-al-kitab
  name:
    ar: لباب الألباب في شرح أبيات الكتاب
    en: Lubab al-Albab fi Sharh Abyat al-Kitab
    translit: Lubāb al-albāb fī sharḥ abyāt al-Kitāb
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - kitab-sibawayh
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 2/398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-adab-wa-qawaid-al-irab
  name:
    ar: فرائد الآداب وقواعد الإعراب
    en: Fara'id al-Adab wa-Qawa'id al-I'rab
    translit: Farāʼid al-ādāb wa-qawāʻid al-iʻrāb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - author
    - work: idah
      at: 2/181
      for:
        - author
    - work: kahhala
      at: 4/256
      for:
        - author
  review:
    status: model-labelled

- id: ijaz-al-ijaz-fi-al-maani-wa-l-alghaz
  name:
    ar: إعجاز الإيجاز في المعاني والألغاز
    en: I'jaz al-Ijaz fi al-Ma'ani wa-l-Alghaz
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-shawafi-fi-ahkam-al-qawafi
  name:
    ar: الأحكام الشوافي في أحكام القوافي
    en: al-Ahkam al-Shawafi fi Ahkam al-Qawafi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-adabiyya-fi-nusrat-al-arabiyya
  name:
    ar: الدرة الأدبية في نصرة العربية
    en: al-Durra al-Adabiyya fi Nusrat al-Arabiyya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 4/256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aflak-al-sawair-fi-infikak-al-dawair
  name:
    ar: الأفلاك السوائر في انفكاك الدوائر
    en: al-Aflak al-Sawa'ir fi Infikak al-Dawa'ir
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: idah
      at: 1/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-azhar-fi-maani-al-ashar
  name:
    ar: أنوار الأزهار في معاني الأشعار
    en: Anwar al-Azhar fi Ma'ani al-Ash'ar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 1/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahbir-al-afkar-fi-tahrir-al-ashar
  name:
    ar: تحبير الأفكار في تحرير الأشعار
    en: Tahbir al-Afkar fi Tahrir al-Ash'ar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 1/229
      for:
        - name
        - author
  review:
    status: model-labelled
