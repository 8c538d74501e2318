- id: misbah-al-zalam
  name:
    ar: مصباح الظلام في علم حديث الرسول عليه الصلاة والسلام
    en: Misbah al-Zalam fi Ilm Hadith al-Rasul Alayhi al-Salat wa-l-Salam
    translit: Miṣbāḥ al-ẓalām fī ʻilm ḥadīth al-Rasūl ʻalayhi al-ṣalāh wa-al-salām
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1706
      for:
        - name
        - author
    - work: hadiyya
      at: 1/319
      for:
        - author
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-fi-nazm-al-tasrif
  name:
    ar: التعريف في نظم التصريف
    en: al-Ta'rif fi Nazm al-Tasrif
    translit: al-Taʻrīf fī naẓm al-Taṣrīf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/422
      for:
        - name
        - author
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-kafiya-fi-al-nahw-jamal-al-din-husayn-al-hisni
  name:
    ar: المقدمة الكافية في النحو لجمال الدين حسين الحصني
    en: al-Muqaddima al-Kafiya fi al-Nahw li-Jamal al-Din Husayn al-Hisni
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
    - work: kashf
      at: 2/1804
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhtiyar-fima-utubira-min-qiraat-al-abrar
  name:
    ar: الاختيار فيما اعتبر من قراءات الأبرار
    en: al-Ikhtiyar fima U'tubira min Qira'at al-Abrar
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/319
      for:
        - author
      says:
        name: الاختيار فيما اعتبر من قراءة الأبرار
    - work: kashf
      at: 1/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-ilm-al-arud-wa-l-qawafi-jamal-al-din-husayn-al-hisni
  name:
    ar: الشافي في علم العروض والقوافي لجمال الدين حسين الحصني
    en: al-Shafi fi Ilm al-Arud wa-l-Qawafi li-Jamal al-Din Husayn al-Hisni
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kashf
      at: 2/1023
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-al-muharrara-fi-nazm-al-qiraat-al-ashara
  name:
    ar: الكفاية المحررة في نظم القراءات العشرة
    en: al-Kifaya al-Muharrara fi Nazm al-Qira'at al-Ashara
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kashf
      at: 2/1501
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-ayn-fi-al-amal-bi-ma-ala-al-rubayn
  name:
    ar: نور العين في العمل بما على الربعين
    en: Nur al-Ayn fi al-Amal bi-ma ala al-Rub'ayn
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
  review:
    status: model-labelled
