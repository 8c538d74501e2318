id: creed
name:
  ar: العقيدة
  en: Creed
  translit: al-Aqida
prominence: 5
aliases:
  known-as:
    - العقائد
    - الاعتقاد
    - أصول الدين
    - العقيدة الإسلامية
    - Theology
    - Islamic theology
    - Belief
    - Beliefs
    - Doctrine
    - Faith
    - Creeds
    - Akaid
    - İtikat
    - Croyance
    - Dogme
  sub-topic:
    - التوحيد
    - علم الكلام
    - الأسماء والصفات
    - الإيمان
    - القدر
    - أشراط الساعة
    - Dialectical theology
    - Monotheism
    - Eschatology
ids:
  shamela: 1
review:
  status: model-labelled
