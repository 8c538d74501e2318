id: asha-hamdan
name:
  ar: أعشى همدان
  en: A'sha Hamdan
died: 83
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن عبد الله بن الحارث
  kunya:
    - أبو المصبح
ids:
  tdv: asa-hemdan
sources:
  - work: tdv
    at: asa-hemdan
    for:
      - name
      - died
review:
  status: model-labelled
