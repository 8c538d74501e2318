id: sharaf-al-din-al-busiri
name:
  ar: شرف الدين البوصيري
  en: Sharaf al-Din al-Busiri
died: about 696
prominence: 5
aliases:
  known-as:
    - البوصيري
    - صاحب البردة
  full:
    - محمد بن سعيد بن حماد
  kunya:
    - أبو عبد الله
  laqab:
    - شرف الدين
  nisba:
    - البوصيري
    - الصنهاجي
review:
  status: model-labelled
