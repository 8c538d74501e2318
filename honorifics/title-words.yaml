- kind: wrapper
  ar:
    - شرح
    - شروح
  latin:
    - commentary
    - commentaries
    - commentaire
    - explanation
    - şerhi

- kind: wrapper
  ar:
    - مختصر
    - اختصار
    - تلخيص
    - تهذيب
    - ملخص
  latin:
    - abridgement
    - abridgment
    - abridged
    - summary
    - epitome
    - ringkasan

- kind: wrapper
  ar:
    - حاشية
    - حواشي
    - تعليق
    - تعليقات
    - النكت
  latin:
    - gloss
    - glosses
    - haşiyesi
    - supercommentary
    - notes

- kind: wrapper
  ar:
    - تكملة
    - ذيل
    - تتمة
    - إكمال
    - زوائد
  latin:
    - continuation
    - supplement

- kind: wrapper
  ar:
    - منتخب
    - منتقى
    - مختارات
  latin:
    - selections
    - selection
    - extracts
    - excerpts

- kind: wrapper
  ar:
    - نظم
    - تخميس
    - تشطير
  latin:
    - versification

- kind: wrapper
  ar:
    - تخريج
    - ترتيب
    - فهرس
    - فهارس
    - أطراف
    - شواهد

- kind: wrapper
  ar:
    - دراسة
    - دراسات
    - منهج
    - نقد
    - الرد
    - ترجمة
  latin:
    - study
    - critique
    - refutation

- kind: generic
  ar:
    - صحيح
  latin:
    - authentic
    - sahihi

- kind: generic
  ar:
    - تفسير
  latin:
    - exegesis
    - tefsiri

- kind: generic
  ar:
    - تاريخ
  latin:
    - history
    - tarihi

- kind: generic
  ar:
    - رسالة
    - رسائل
  latin:
    - epistle
    - risalesi
    - treatise
    - letters

- kind: generic
  ar:
    - ديوان
  latin:
    - poems
    - divanı

- kind: generic
  ar:
    - رحلة
  latin:
    - travels
    - journey

- kind: generic
  ar:
    - سيرة
  latin:
    - life
    - biography

- kind: generic
  ar:
    - معجم
  latin:
    - dictionary

- kind: generic
  ar:
    - سنن
    - مسند
    - جزء
    - جامع
    - مصنف
    - فتاوى
    - حديث
    - فوائد
    - أمالي
    - مجموع

- kind: word
  ar:
    - العقيدة
  latin:
    - creed
  note: Words that English citations often translate while they keep the rest of a title.

- kind: word
  ar:
    - الأربعون
  latin:
    - forty
    - "40"

- kind: word
  ar:
    - الموسوعة
  latin:
    - encyclopaedia
    - encyclopedia

- kind: word
  ar:
    - المقدمة
  latin:
    - introduction
    - prolegomena

- kind: word
  ar:
    - أصول
  latin:
    - principles
    - fundamentals

- kind: word
  ar:
    - قصص
  latin:
    - stories

- kind: word
  ar:
    - الأنبياء
  latin:
    - prophets

- kind: word
  ar:
    - فضائل
  latin:
    - virtues
    - merits
