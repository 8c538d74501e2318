- kind: filler
  ar:
    - كتاب
    - متن
    - تأليف
    - تصنيف
    - المؤلف
    - مؤلفه
    - از
    - الشريف
  latin:
    - book
    - author
    - written
    - authored
    - compiled
    - karya
    - oleh
    - karangan
    - eseri
    - livre
    - la
    - das
    - his
  note: Words that introduce a title or its author, and "the noble", which follows a revered title.

- kind: filler
  ar:
    - المعروف
    - المشهور
    - الشهير
    - الملقب
    - المسمى
    - المسماة
    - ويسمى
    - أو
    - ثم
    - مخطوط
  latin:
    - known as
    - also known as
    - aka
    - called
    - or
  note: Words that join two names of one person or book.

- kind: filler
  ar:
    - المجلد
    - ج
    - ص
  latin:
    - vol
    - vols
    - volume
    - pp
    - page
    - cilt
    - jilid
    - pdf
  note: Words that place a citation.

- kind: genre-filler
  ar:
    - كتب
    - علم
    - علوم
    - فن
    - قسم
    - مؤلفات
    - مصنفات
    - الإسلامي
    - الإسلامية
  latin:
    - books
    - works
    - texts
    - science
    - sciences
    - studies
    - genre
    - category
    - Islamic
    - its
    - ilmu
    - ilmi
    - ilimleri
    - kitapları
  note: Words that say only that a subject is meant.

- kind: edition
  ar:
    - رواية
    - طبعة
    - ط
    - ت
    - تحقيق
    - نسخة
    - دار
    - مطبعة
    - مكتبة
    - مؤسسة
  latin:
    - recension
    - narration
    - transmission
    - edition
    - ed
    - edited
    - thk
  note: Words that introduce an editor, a publisher or a recension.
