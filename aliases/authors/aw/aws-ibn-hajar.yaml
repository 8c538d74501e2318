id: aws-ibn-hajar
name:
  ar: أوس بن حجر
  en: Aws ibn Hajar
  translit: Aws ibn Ḥajar
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - أوس بن حجر بن مالك
  kunya:
    - أبو شريح
  nisba:
    - التميمي
sources:
  - work: openiti
    at: 0001AwsIbnHajar
    for:
      - name
review:
  status: model-labelled
