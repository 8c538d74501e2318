id: abd-allah-ibn-ali-ibn-zuhra
name:
  ar: عبد الله بن علي بن زهرة
  en: Abd Allah ibn Ali ibn Zuhra
  translit: ʻAbd Allāh ibn ʻAlī ibn Zuhrah
died: about 580
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - syria
aliases:
  kunya:
    - أبو القاسم
  nisba:
    - الحسيني
    - الحلبي
sources:
  - work: kahhala
    at: 6/88
    for:
      - name
    says:
      died: 580
  - work: hadiyya
    at: 1/457
    for:
      - name
      - died
review:
  status: model-labelled
