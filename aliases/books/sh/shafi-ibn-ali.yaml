- id: al-fadl-al-mathur
  name:
    ar: الفضل المأثور من سيرة السلطان الملك المنصور
    en: al-Fadl al-Ma'thur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 166
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0730ShaficIbnCali.FadlMathur
  sources:
    - work: hadiyya
      at: 1/414
      for:
        - author
  review:
    status: model-labelled

- id: al-durr-al-muntazim
  name:
    ar: الدر المنتظم في مفاخرة السيف والقلم
    en: al-Durr al-Muntazim fi Mufakharat al-Sayf wa-l-Qalam
    translit: al-Durr al-muntaẓim fī mufākharat al-sayf wa-al-qalam
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/414
      for:
        - author
    - work: idah
      at: 1/449
      for:
        - name
        - author
    - work: kahhala
      at: 4/289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-adila-fima-jara-bayna-al-manzum-wa-l-manthur
  name:
    ar: الأحكام العادلة فيما جرى بين المنظوم والمنثور من المفاضلة
    en: al-Ahkam al-Adila fima Jara bayna al-Manzum wa-l-Manthur min al-Mufadala
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/289
      for:
        - author
      says:
        name: الاحكام العادلة فيما جرى من المنظوم والمنثور من المفاضلة
    - work: hadiyya
      at: 1/414
      for:
        - author
      says:
        name: الاحكام العادلة فيما جرى من المنظوم والمنثور من المفاضلة
    - work: idah
      at: 1/35
      for:
        - author
      says:
        name: الأحكام العادلة فيما جرى من المنظوم والمنثور من المفاضلة
  review:
    status: model-labelled

- id: husn-al-manaqib-al-sirriyya-al-muntazaa
  name:
    ar: حسن المناقب السرية المنتزعة من السيرة الظاهرية
    en: Husn al-Manaqib al-Sirriyya al-Muntaza'a min al-Sira al-Zahiriyya
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0730ShaficIbnCali.HusnManaqib
  sources:
    - work: openiti
      at: 0730ShaficIbnCali.HusnManaqib
      for:
        - name
        - author
  review:
    status: model-labelled
